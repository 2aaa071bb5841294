export { Notification, type NotificationProps } from './notification/Notification.js';
export { Skeleton, type SkeletonProps } from './skeleton/Skeleton.js';
