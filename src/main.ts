import './ui/styles/base.css';
import './ui/styles/hud.css';
import './ui/styles/readouts.css';
import './ui/styles/screens.css';
import './ui/styles/watching.css';
import './ui/styles/forms.css';
import './ui/styles/menu.css';
import './ui/styles/deploy.css';
import './ui/styles/touch.css';
import './ui/styles/crew.css';
import './ui/styles/archive.css';
import { startApp } from './scenes/app.tsx';
import { compileContent } from './schema/content.ts';

const canvas = document.querySelector<HTMLCanvasElement>('#picture')!;
const root = document.querySelector<HTMLElement>('#ui')!;

async function start(): Promise<void> {
  const response = await fetch('content.json');
  let content = compileContent(await response.json());
  const plugins = Array.from(
    document.querySelectorAll<HTMLLinkElement>('link[data-plugin]'),
    ({ href }) => href,
  );
  if (plugins.length > 0)
    content = await (await import('./scenes/page-plugins.ts')).addPlugins(content, plugins);
  await startApp(canvas, root, content);
}

start().catch((error: unknown) => {
  // With no content there is no text either, so the error has to speak for itself.
  root.querySelector('p')?.replaceChildren(String(error));
  throw error;
});
