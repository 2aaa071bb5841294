import * as v from 'valibot';
import { withQuery } from '../../domain/urls.js';
import { entity, text, type Schema } from '../schemas/fields.js';
import { ResponseError } from '../shared/errors.js';
import { readAnswer, send } from '../shared/http.js';
import { isToken, readStoredToken, storeToken } from '../shared/stored-token.js';
import type { CallOptions } from '../shop-adapter.js';
import type { VendureAdapterOptions } from './options.js';

const TOKEN_KEY = 'cortado_vendure_token';

const failure = v.object({
  errors: v.tuple([
    entity<{ message: string; extensions?: { code: string } }>(
      { message: text },
      { extensions: v.object({ code: text }) },
    ),
  ]),
});

export interface Operation<Value> {
  /** A query or mutation whose one field is aliased as `result`. */
  document: string;
  result: Schema<Value>;
}

export type ShopApi = ReturnType<typeof createShopApi>;

export function createShopApi(settings: VendureAdapterOptions) {
  const { currency, language, channelToken, tokenMethod = 'bearer' } = settings;
  const usesCookie = tokenMethod === 'cookie';
  const http = { credentials: usesCookie ? ('include' as const) : undefined, ...settings };
  const url = withQuery(settings.url, {
    currencyCode: currency,
    // Vendure silently answers `de-DE` in its default language.
    ...(language && { languageCode: language.split('-')[0] }),
  });
  let ownToken = isToken(settings.token) ? settings.token : undefined;

  const token = () => (usesCookie ? undefined : (ownToken ?? readStoredToken(TOKEN_KEY)));

  /** The header comes when a session starts or changes, and is empty when it ends. */
  function keepToken(header: string | null) {
    if (usesCookie || header === null || header === token()) return;

    ownToken = header || undefined;
    storeToken(TOKEN_KEY, ownToken);
    settings.onToken?.(ownToken);
  }

  return {
    /** False where there certainly is no session. Asking for its order would start one. */
    mayHaveSession: () => usesCookie || token() !== undefined,

    async run<Value>(
      { document, result }: Operation<Value>,
      variables: object,
      options?: CallOptions,
    ): Promise<Value> {
      const bearer = token();
      const label = `Vendure's ${/result: (\w+)/.exec(document)?.[1]}`;
      const answer = await send(http, {
        method: 'POST',
        url,
        label,
        headers: { 'vendure-token': channelToken, Authorization: bearer && `Bearer ${bearer}` },
        body: { query: document, variables },
        signal: options?.signal,
      });
      keepToken(answer.headers.get('vendure-auth-token'));

      const failed = v.safeParse(failure, answer.body);
      if (failed.success) {
        const [{ message, extensions }] = failed.output.errors;
        const code = extensions?.code;
        throw new ResponseError(`Cortado: ${label} failed: ${message}`, { ...answer, code });
      }

      return readAnswer(answer, v.object({ data: v.object({ result }) })).data.result;
    },
  };
}
