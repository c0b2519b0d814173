/** The timeline and the chain as layouts and strokes. Nothing here needs JavaFX, so a report can draw them too. */
package ghostlight.drawing;
