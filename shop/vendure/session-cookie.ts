import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { cookieOptions, YEAR_SECONDS } from '../accounts/cookies.js';

/** In which Vendure names a new session. */
export const SESSION_HEADER = 'vendure-auth-token';

const COOKIE = 'cortado_vendure';

/** A corrupt cookie counts as none. */
export const readSession = (context: Context) =>
  /^[\w-]+$/.exec(getCookie(context, COOKIE) ?? '')?.[0];

/** Scripts never see the token: they reach Vendure through the shop, which adds it. */
export function writeSession(context: Context, token: string | undefined) {
  const options = { ...cookieOptions(context), httpOnly: true };

  if (token) setCookie(context, COOKIE, token, { ...options, maxAge: YEAR_SECONDS });
  else deleteCookie(context, COOKIE, options);
}
