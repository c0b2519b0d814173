/** Finds the user's questions in conversations: the slot each needs, the values mentioned before it, and how it was answered. */
package ghostlight.queries;
