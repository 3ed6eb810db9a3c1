const DESCRIPTION = /\.describe\(\s*(?:'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"),?\s*\)/g;

/** Leaves the fields' descriptions out of the page's download. Only the JSON Schemas show them. */
export default function descriptionLoader(source) {
  return source.replace(DESCRIPTION, (call) => call.replace(/[^\n]/g, ''));
}
