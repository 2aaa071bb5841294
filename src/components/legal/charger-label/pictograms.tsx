// Both are decoration: the label says the same in words.

export function ChargerPictogram({ isCrossedOut }: { isCrossedOut: boolean }) {
  return (
    <svg width={56} height={56} viewBox="0 0 56 56" aria-hidden>
      <rect x={1} y={1} width={54} height={54} rx={4} />
      <path d="M23 9v9M33 9v9M20 18h16a2 2 0 0 1 2 2v17l-5 5H23l-5-5V20a2 2 0 0 1 2-2zM28 42v7" />
      {isCrossedOut && <path data-part="charger-label-cross" d="M53 3 3 53" />}
    </svg>
  );
}

interface PowerPictogramProps {
  watts: string;
  supportsUsbPd: boolean;
}

const TEXT_WIDTH = 40;
const CHARACTERS_THAT_FIT = 6;

export function PowerPictogram({ watts, supportsUsbPd }: PowerPictogramProps) {
  const top = supportsUsbPd ? 25 : 30;

  return (
    <svg width={48} height={56} viewBox="0 0 48 56" aria-hidden>
      <path d="M17 1v9M31 1v9" />
      <rect x={1} y={10} width={46} height={45} rx={4} />
      <text
        x={24}
        y={top}
        fontSize={12}
        textLength={watts.length > CHARACTERS_THAT_FIT ? TEXT_WIDTH : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {watts}
      </text>
      <text x={24} y={top + 12} fontSize={12}>
        W
      </text>
      {supportsUsbPd && (
        <text x={24} y={49} fontSize={10}>
          USB PD
        </text>
      )}
    </svg>
  );
}
