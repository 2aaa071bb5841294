import { afterEach, expect, test, vi } from 'vitest';
import { createRestAdapter } from 'cortado-ui/adapters/rest';

const LINE = { tcm: '1', quantity: 1 };

afterEach(() => vi.unstubAllGlobals());

function stubBrowser({ cookie = '', stored = '', isBlocked = false } = {}) {
  const items = new Map(stored ? [['cortado_token', stored]] : []);
  const refuse = () => {
    throw new DOMException('Blocked', 'SecurityError');
  };
  const page = isBlocked ? Object.defineProperty({}, 'cookie', { get: refuse }) : { cookie };

  vi.stubGlobal('document', page);
  vi.stubGlobal('localStorage', {
    getItem: isBlocked ? refuse : (key) => items.get(key) ?? null,
    setItem: isBlocked ? refuse : (key, value) => items.set(key, value),
    removeItem: isBlocked ? refuse : (key) => items.delete(key),
  });
  return page;
}

/** Counts the articles of each token that it knows. */
function createBackend({ known = {}, onSession = (_token) => {} } = {}) {
  const carts = { ...known };
  let sessions = 0;

  function fetch(url, { method, headers }) {
    const token = headers.get('X-Long-Term-Token');
    if (url === '/api/sessions') {
      const started = `token-${(sessions += 1)}`;
      onSession(started);
      carts[started] = 0;
      return Response.json({ token: started }, { status: 201 });
    }
    if (!token && method === 'GET') return Response.json(0);
    if (!(token in carts)) return Response.json({ error: 'UNKNOWN_TOKEN' }, { status: 401 });
    if (method === 'GET') return Response.json({ count: carts[token] });

    carts[token] += 1;
    return new Response(null, { status: 204 });
  }

  const connect = (options = {}) =>
    createRestAdapter({ baseUrl: '/api', site: 'DE', fetch, ...options });
  return { carts, connect };
}

test.each([
  ['nothing', {}],
  ['blocked storage', { isBlocked: true }],
  ['corrupt storage', { stored: '{"ä\n' }],
  ['a stale stored token', { stored: 'stale' }],
  ['a stale cookie', { cookie: 'other=1; cortado_token=stale' }],
  ['a stale cookie and a stale stored token', { cookie: 'cortado_token=stale', stored: 'older' }],
])('a visitor with %s gets one session for writes at once', async (_, browser) => {
  stubBrowser(browser);
  const { carts, connect } = createBackend();
  const { cart, lastSeen } = connect();

  await Promise.all([cart.add(LINE), lastSeen.add('p'), cart.add(LINE), cart.add(LINE)]);
  expect(carts).toEqual({ 'token-1': 4 });
  expect(await cart.getCount()).toBe(4);
});

test('reads start no session, even with a stale token', async () => {
  const { carts, connect } = createBackend();

  expect(await connect().cart.getCount()).toBe(0);
  expect(await connect({ token: 'stale' }).cart.getCount()).toBe(0);
  expect(carts).toEqual({});
});

test('follows the cookie through sign-in and sign-out', async () => {
  const page = stubBrowser();
  const onSession = (token) => (page.cookie = `cortado_token=${token}`);
  const { cart } = createBackend({ known: { account: 7 }, onSession }).connect();
  await cart.add(LINE);

  page.cookie = 'cortado_token=account';
  expect(await cart.getCount()).toBe(7);
  page.cookie = '';
  expect(await cart.getCount()).toBe(0);
});

test('without a readable cookie, the next page finds the token in storage', async () => {
  stubBrowser();
  const { connect } = createBackend();
  await connect().cart.add(LINE);

  expect(await connect().cart.getCount()).toBe(1);
});

test("a server reports a new token, and keeps it from other shoppers' adapters", async () => {
  const { connect } = createBackend();
  const onToken = vi.fn();
  await connect({ onToken }).cart.add(LINE);

  expect(onToken.mock.calls).toEqual([['token-1']]);
  expect(await connect().cart.getCount()).toBe(0);
  expect(await connect({ token: 'token-1' }).cart.getCount()).toBe(1);
});

test('a session that failed to start is tried again by the next write', async () => {
  const onSession = vi.fn().mockImplementationOnce(() => {
    throw new TypeError('offline');
  });
  const { cart } = createBackend({ onSession }).connect();

  await expect(cart.add(LINE)).rejects.toThrow('POST /api/sessions failed');
  expect(await cart.add(LINE)).toEqual({ success: true });
});
