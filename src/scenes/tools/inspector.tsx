import { effect } from '@preact/signals';
import { type ComponentChild, render } from 'preact';
import type { ComponentType } from 'react';
import type { Text } from '../../schema/text.ts';
import { GROUP_NAMES, ProfileBoard } from '../../ui/profiler/profile-board.ts';
import { ProfilerPane } from '../../ui/profiler/profiler-pane.tsx';
import { TextContext } from '../../ui/text.ts';
import { addGraphs } from './graphs.ts';
import * as kit from './inspector-kit.js';
import { markCalls } from './performance-marks.ts';
import type { Tool } from './toolbox.ts';

const REFRESH_MILLISECONDS = 500;
const PANE_KEY = 'Systems';
const ICON_PATH = 'M9 3h9v3H9zM5.5 8.5h9v3h-9zM2 14h9v3H2z';

/** A React component round one of the page's own, which are Preact's. */
function asReact(child: ComponentChild): ComponentType {
  const mount = (element: HTMLElement): (() => void) => {
    const { head } = element.ownerDocument;
    // An undocked pane is in a window of its own.
    if (head !== document.head)
      for (const { href } of document.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet]'))
        head.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href }));
    render(child, element);
    return () => render(null, element);
  };
  return () => kit.createElement('div', { ref: mount, style: { flex: 1, minHeight: 0 } });
}

const icon: ComponentType = () =>
  kit.createElement(
    'svg',
    { className: 'systems-icon', viewBox: '0 0 20 20', width: 20, height: 20, fill: 'currentColor' },
    kit.createElement('path', { d: ICON_PATH }),
  );

function systemsService(board: ProfileBoard, text: Text): kit.Service {
  return {
    friendlyName: 'Echelon systems',
    consumes: [kit.ShellServiceIdentity],
    factory(shell): kit.Disposable {
      const select = (key: string): void => shell.sidePanes.find((pane) => pane.key === key)?.select();
      const pane = shell.addSidePane({
        key: PANE_KEY,
        title: text.profiler.title,
        icon,
        horizontalLocation: 'right',
        verticalLocation: 'top',
        order: -1,
        content: asReact(
          <TextContext.Provider value={text}>
            <ProfilerPane board={board} onGraphs={() => select('Statistics')} />
          </TextContext.Provider>,
        ),
      });
      select(PANE_KEY);
      return pane;
    },
  };
}

/** The Babylon Inspector, with a pane and graphs for the systems of whatever match is on the page. */
export const open: Tool = ({ match, view: { stage } }, container) => {
  const { text } = match.world.content;
  const board = new ProfileBoard(match, stage.systems, () => performance.now());
  const timer = setInterval(() => board.refresh(), REFRESH_MILLISECONDS);
  const stopGraphs = addGraphs(stage.scene, board, text.profiler);
  const stopMarking = effect(() => {
    if (!board.isMarking.value) return;
    const stops = GROUP_NAMES.map((group) => markCalls(board.profilers[group], text.profiler.groups[group]));
    return (): void => stops.forEach((stop) => stop());
  });
  const inspector = kit.ShowInspector(stage.scene, {
    serviceDefinitions: [systemsService(board, text)],
    containerElement: container,
    autoResizeEngine: false,
    leftPaneDefaultCollapsed: true,
    disableTeachingMoments: true,
  });
  return () => {
    void inspector.dispose();
    clearInterval(timer);
    stopMarking();
    stopGraphs();
    board.dispose();
  };
};
