export { BackToTop, type BackToTopProps } from './back-to-top/BackToTop.js';
export { Breadcrumb, type BreadcrumbItem, type BreadcrumbProps } from './breadcrumb/Breadcrumb.js';
