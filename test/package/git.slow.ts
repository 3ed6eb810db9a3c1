import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { CHECKOUT, itWorksAsInstalled, Project } from './project.ts';

describe('the last commit, installed from its git address', () => {
  let project: Project;
  before(() => (project = new Project()).install(`git+${pathToFileURL(CHECKOUT)}`));
  after(() => project.remove());

  itWorksAsInstalled(() => project);

  it('imports the library', () => {
    expect(project.run('node headless/battle.mjs')).to.match(/after \d+ s, with hash \w+/);
  });
});
