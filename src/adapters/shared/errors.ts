/** The backend answered, but with a refusal or with something that is not the expected answer. */
export class ResponseError extends Error {
  override readonly name = 'ResponseError';
  readonly status: number;
  /** The parsed JSON, or else the text. */
  readonly body: unknown;
  /** The backend's name for the refusal, such as `UNKNOWN_TOKEN`. */
  readonly code: string | undefined;

  constructor(message: string, answer: { status: number; body: unknown; code?: string }) {
    super(message);
    this.status = answer.status;
    this.body = answer.body;
    this.code = answer.code;
  }
}

/** No whole answer came. A write may have reached the backend all the same. */
export class FetchError extends Error {
  override readonly name = 'FetchError';
  readonly isTimeout: boolean;

  constructor(
    message: string,
    { cause, isTimeout = false }: ErrorOptions & { isTimeout?: boolean },
  ) {
    super(message, { cause });
    this.isTimeout = isTimeout;
  }
}

/** Nothing was sent, because the call lacks a parameter. */
export class RequiredParameterError extends Error {
  override readonly name = 'RequiredParameterError';
  readonly parameter: string;

  constructor(parameter: string) {
    super(`Cortado: the parameter "${parameter}" is required.`);
    this.parameter = parameter;
  }
}
