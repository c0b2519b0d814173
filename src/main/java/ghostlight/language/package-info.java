/** Words, clauses and dates in English and Chinese text. Every result carries its offsets. */
package ghostlight.language;
