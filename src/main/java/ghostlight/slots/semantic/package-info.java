/** The model engine: adds to the built-in inference what embeddings and an entailment model can show. */
package ghostlight.slots.semantic;
