/** What to put in an agent's prompt: the current state of its slots, or the labelled evidence for one question. */
package ghostlight.context;
