/** Text as people save it: its encodings, line ends and spellings of time. Stores and transcripts share these. */
package ghostlight.text;
