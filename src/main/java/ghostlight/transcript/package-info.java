/** Reads conversations, with what was recalled in them. A transcript is evidence, and is never written. */
package ghostlight.transcript;
