import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { evaluate, run, tool } from './consumer.js';

test("the README's first example compiles and renders", async () => {
  const project = inject('project');
  const [, example] = readFileSync('README.md', 'utf8').match(/```tsx\n(.*?)```/s) ?? [];
  // A bundler takes care of style sheets; Node would not.
  writeFileSync(join(project, 'example.tsx'), example.replace(/^import '.*\.css';$/gm, ''));

  const options = '--strict --jsx react-jsx --module nodenext --skipLibCheck'.split(' ');
  await run(project, tool('tsc'), 'example.tsx', ...options);
  const html = await evaluate(
    project,
    `import { createElement } from 'react';
    import { renderToString } from 'react-dom/server';
    import * as example from './example.js';

    console.log(renderToString(createElement(Object.values(example)[0])));`,
  );

  expect(html).toMatch(/data-cortado="provider".*data-cortado="/s);
});
