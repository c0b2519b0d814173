/** Logs of operations on slots, which open as read-only stores. */
package ghostlight.store.oplog;
