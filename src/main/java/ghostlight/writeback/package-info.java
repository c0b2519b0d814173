/** Applies and undoes edits: {@code files} by swapping files under a journal, {@code rows} in a database's own transaction. */
package ghostlight.writeback;
