export const LineIcon = ({ path }: { path: string }) => (
  <svg width={20} height={20} viewBox="0 0 24 24" fill="none" stroke="currentColor" aria-hidden>
    <path d={path} />
  </svg>
);
