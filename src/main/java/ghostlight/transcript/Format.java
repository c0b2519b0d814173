package ghostlight.transcript;

import com.fasterxml.jackson.databind.JsonNode;

/** One kind of transcript. An instance reads the rows of one file, in order. */
interface Format {
    boolean recognises(JsonNode row);

    /** Rows of an unknown type are passed over. */
    void read(JsonNode row, int line);
}
