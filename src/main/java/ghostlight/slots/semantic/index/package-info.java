/** What the model engine's judges share: the models for a language, and a vector index. */
package ghostlight.slots.semantic.index;
