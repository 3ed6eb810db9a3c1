import { expect } from 'chai';
import english from '../../content/text.json' with { type: 'json' };
import { fill, textSchema } from '../../src/schema/text.ts';
import { inFile, validate } from '../../src/schema/validate.ts';
import { clockTime } from '../../src/ui/text.ts';

describe('the page’s text', () => {
  const withWait = (wait: string) => () =>
    validate(textSchema, { ...english, deploy: { ...english.deploy, wait } }, inFile('text.json'));

  it('can be translated, but not given a blank that nothing fills', () => {
    expect(withWait('Noch {seconds} s')).not.to.throw();
    expect(withWait('Noch {sekunden} s')).to.throw('text.json: deploy.wait: its only blanks are {seconds}');
  });

  it('takes a name as it is written', () => {
    expect(fill('{name} at {id}', { name: '$& {id}', id: 'A' })).to.equal('$& {id} at A');
  });

  it('shows a clock that reaches 0:00 only when the time is up', () => {
    expect([900, 59.5, 0.01, 0].map(clockTime)).to.eql(['15:00', '1:00', '0:01', '0:00']);
  });
});
