declare module 'virtual:icons-in-use' {
  export const icons: Record<string, import('lucide').IconNode>;
}
