import { useRef, type ComponentProps, type ReactNode, type SubmitEvent } from 'react';
import { usePaths } from '../../layout/page-context.js';
import { useCartPage } from './cart-context.js';
import type { CartIntent } from './change-cart.js';

type Fields = Record<string, string>;

interface CartFormProps extends ComponentProps<'form'> {
  intent: CartIntent;
  fields?: Fields;
}

export function formDataOf(intent: CartIntent, fields: Fields): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries({ intent, ...fields })) form.set(name, value);

  return form;
}

/** A real form, which a script sends in the background when there is one. */
export function CartForm({ intent, fields, children, ...rest }: CartFormProps) {
  const { send } = useCartPage();
  const isSending = useRef(false);

  async function handleSubmit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (isSending.current) return;

    const form = event.currentTarget;
    isSending.current = true;
    if (await send(new FormData(form))) form.reset();
    isSending.current = false;
  }

  return (
    <form
      method="post"
      action={usePaths().cart}
      onSubmit={(event) => void handleSubmit(event)}
      {...rest}
    >
      {Object.entries({ intent, ...fields }).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {children}
    </form>
  );
}

interface RemoveButtonProps extends Pick<CartFormProps, 'intent' | 'fields'> {
  /** What is removed, for screen readers. */
  children: ReactNode;
}

export function RemoveButton({ children, ...form }: RemoveButtonProps) {
  const { texts } = useCartPage();

  return (
    <CartForm {...form}>
      <button data-part="cart-action" type="submit">
        {texts.remove}
        <span data-part="visually-hidden">: {children}</span>
      </button>
    </CartForm>
  );
}
