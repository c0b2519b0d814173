/** What the model engine's judges share: the models for a language, a vector index and fitted weights. */
package ghostlight.slots.semantic.index;
