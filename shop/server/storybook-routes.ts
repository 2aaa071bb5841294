import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { html } from 'hono/html';

export type StorybookState =
  { status: 'ready'; directory: string } | { status: 'building' | 'failed' | 'skipped' };

const NOTICES = {
  building: {
    title: 'The Storybook is being built',
    text: 'That takes a minute or two the first time. This page reloads until it is ready.',
  },
  failed: {
    title: 'The Storybook could not be built',
    text: 'Run "npm run build:storybook" to see why.',
  },
  skipped: {
    title: 'The Storybook has not been built',
    text: 'Start the shop without --no-storybook, or run "npm run storybook".',
  },
};

const noticePage = ({ title, text }: { title: string; text: string }) =>
  html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>${title}</title>
      <body style="margin: 0; background: #fdfbf7; color: #261c16; font: 1.125rem/1.5 system-ui">
        <main style="max-width: 36rem; margin: 20vh auto; padding: 0 1.25rem">
          <h1 style="font: 2.5rem/1.1 Georgia, serif">${title}</h1>
          <p>${text}</p>
          <p><a href="/" style="color: inherit">Go to the shop</a></p>
        </main>
      </body>
    </html>`;

/** Serves the built Storybook, or says why there is none yet. */
export function storybookRoutes(currentState: () => StorybookState) {
  return new Hono()
    .get('/storybook', (context) =>
      context.redirect(`/storybook/${new URL(context.req.url).search}`),
    )
    .get(
      '/storybook/*',
      (context, next) => {
        const state = currentState();

        if (state.status === 'ready') {
          context.header('Cache-Control', 'no-cache');
          return serveStatic({
            root: state.directory,
            rewriteRequestPath: (path) => path.slice('/storybook'.length),
          })(context, next);
        }

        if (state.status === 'building') context.header('Refresh', '5');
        return context.html(noticePage(NOTICES[state.status]), 503);
      },
      (context) => context.text('Not found', 404),
    );
}
