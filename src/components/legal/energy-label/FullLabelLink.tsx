'use client';

import { useState, type MouseEvent, type ReactNode } from 'react';
import { joinUrl, safeUrl } from '../../../domain/urls.js';
import { Link } from '../../actions/link/Link.js';
import { Modal } from '../../overlays/modal/Modal.js';
import { useHost } from '../../provider/host-context.js';
import { useMessages } from '../../provider/site-context.js';
import { isPlainClick } from '../../shared/is-plain-click.js';

interface FullLabelLinkProps {
  image: string;
  /** Describes the picture. */
  name: string;
  databaseUrl?: string;
  children: ReactNode;
}

/** A link to the picture of the full label that, with JavaScript, shows it in a modal. */
export function FullLabelLink({ image, name, databaseUrl, children }: FullLabelLinkProps) {
  const [isOpen, setOpen] = useState(false);
  const { assetBaseUrl } = useHost();
  const texts = useMessages().energyLabel;
  const address = safeUrl(joinUrl(assetBaseUrl, image));
  if (!address) return children;

  function handleClick(event: MouseEvent) {
    if (!isPlainClick(event)) return;

    event.preventDefault();
    setOpen(true);
  }

  // The address is a file of unknown size and not a page, so the host's link and image stay out.
  return (
    <>
      <a data-part="energy-label-link" href={address} aria-haspopup="dialog" onClick={handleClick}>
        {children}
      </a>
      {isOpen && (
        <Modal open onOpenChange={setOpen} title={texts.title} size="S">
          <div data-part="energy-label-full">
            <img src={address} alt={name} />
            {databaseUrl && (
              <Link href={databaseUrl} target="_blank">
                {texts.database}
              </Link>
            )}
          </div>
        </Modal>
      )}
    </>
  );
}
