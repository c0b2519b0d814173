/** Reads each kind of store, and plans its edits. Only write-back carries a plan out. */
package ghostlight.store;
