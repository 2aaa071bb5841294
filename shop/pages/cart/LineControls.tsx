import { Checkbox, QuantityInput } from 'cortado-ui';
import type { CartArticle } from 'cortado-ui/domain';
import { useRef, useState } from 'react';
import { fill } from '../../texts/translations.js';
import { useCartPage } from './cart-context.js';
import { CartForm, formDataOf } from './CartForm.js';

/** Shows a choice at once, and the cart's own value again when the last change has been answered. */
function useChoice<Value>(stored: Value, toForm: (value: Value) => FormData) {
  const { send } = useCartPage();
  const [chosen, setChosen] = useState<Value>();
  const unanswered = useRef(0);

  async function choose(value: Value) {
    setChosen(value);
    unanswered.current += 1;
    await send(toForm(value));
    unanswered.current -= 1;
    if (unanswered.current === 0) setChosen(undefined);
  }

  return [chosen ?? stored, (value: Value) => void choose(value)] as const;
}

function UpdateButton() {
  return (
    <button data-part="cart-action" data-without-script type="submit">
      {useCartPage().texts.update}
    </button>
  );
}

export function LineQuantity({
  article,
  fields,
}: {
  article: CartArticle;
  fields: Record<string, string>;
}) {
  const { texts } = useCartPage();
  const { quantity: stored, minimum, maximum } = article.quantity;
  const [quantity, choose] = useChoice(stored, (value) =>
    formDataOf('quantity', { ...fields, quantity: String(value) }),
  );

  return (
    <CartForm data-part="line-form" intent="quantity" fields={fields}>
      <QuantityInput
        label={fill(texts.quantityOf, { title: article.productTitle })}
        name="quantity"
        size="S"
        min={minimum}
        max={Math.max(maximum, stored)}
        value={quantity}
        // From above the maximum, one step down reaches it: the cart would refuse anything between.
        onValueChange={(value) => choose(article.quantityStatus ? Math.min(value, maximum) : value)}
      />
      <UpdateButton />
    </CartForm>
  );
}

export function TakeBack({
  article: { tcm, takeBackElectronicDeviceSelected },
}: {
  article: CartArticle;
}) {
  const { texts } = useCartPage();
  const [isChosen, choose] = useChoice(takeBackElectronicDeviceSelected ?? false, (value) =>
    formDataOf('take-back', { tcm, takeBack: value ? 'on' : '' }),
  );

  return (
    <CartForm data-part="line-form" intent="take-back" fields={{ tcm }}>
      <Checkbox
        label={texts.takeBack}
        name="takeBack"
        checked={isChosen}
        onCheckedChange={choose}
      />
      <UpdateButton />
    </CartForm>
  );
}
