/** What one text says: its cues, keys, values and statements. */
package ghostlight.slots.notes.reading;
