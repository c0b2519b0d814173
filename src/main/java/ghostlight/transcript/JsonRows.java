package ghostlight.transcript;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import ghostlight.text.Encodings;
import ghostlight.text.LineReader;
import ghostlight.text.Lines;
import ghostlight.text.LooseJson;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;

/** Streams the rows of a text: one a line or, as people also save them, indented or in an array. */
final class JsonRows {
    static final ObjectMapper JSON = new JsonMapper(LooseJson.factory()
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .build());

    private static final String BOM = "\uFEFF";
    private static final int OPENING_LENGTH = 1 << 16;

    private static final Pattern ARRAY = Pattern.compile("\\[\\s*+[\\[{\\]]");

    private JsonRows() {}

    static void read(InputStream bytes, Reading reading) throws IOException {
        BufferedReader text = new BufferedReader(Encodings.open(bytes).orElseThrow(reading::notText));
        String opening = opening(text);
        int start = LooseJson.afterAsides(opening, opening.startsWith(BOM) ? 1 : 0);
        if (spansLines(opening.substring(start).stripLeading())) {
            String skipped = opening.substring(0, (int) text.skip(start));
            readValues(text, new Lines(skipped).count() - 1, skipped.contains("```"), reading);
        } else {
            readLines(new LineReader(text), reading);
        }
    }

    /** It is an array, or its first line leaves an object open. */
    private static boolean spansLines(String opening) {
        String first = opening.lines().findFirst().orElse("").strip();
        if (!first.startsWith("{") || !first.endsWith(",")) {
            return ARRAY.matcher(opening).lookingAt()
                    || (first.startsWith("{") && (first.endsWith("{") || first.endsWith("[")));
        }
        try {
            JSON.readTree(first.substring(0, first.length() - 1));
            return false;
        } catch (JsonProcessingException unfinished) {
            return true;
        }
    }

    private static String opening(BufferedReader text) throws IOException {
        char[] opening = new char[OPENING_LENGTH];
        text.mark(OPENING_LENGTH);
        int count = text.read(opening);
        text.reset();
        return new String(opening, 0, Math.max(0, count));
    }

    private static void readLines(LineReader lines, Reading reading) throws IOException {
        for (LineReader.Line line = lines.next(); line != null; line = lines.next()) {
            if (line.tooLong()) {
                reading.tooLong(line.number());
                continue;
            }
            // Files joined end to end have a byte order mark in the middle.
            String text = line.text().startsWith(BOM) ? line.text().substring(1) : line.text();
            try (JsonParser parser =
                    JSON.createParser(text.strip().endsWith("},") ? text.substring(0, text.lastIndexOf(',')) : text)) {
                while (parser.nextToken() != null) {
                    reading.row(JSON.readTree(parser), line.number());
                }
            } catch (JsonProcessingException e) {
                if (!LooseJson.isAside(text)) {
                    reading.notJson(line.number(), !line.ended());
                }
            }
        }
    }

    /** What follows the values of a {@code fenced} block is its closing fence. */
    private static void readValues(BufferedReader text, int linesAbove, boolean fenced, Reading reading)
            throws IOException {
        int lists = 0;
        try (JsonParser parser = JSON.createParser(text)) {
            try {
                for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                    if (token == JsonToken.START_ARRAY && ++lists > 1) {
                        reading.enterList(lists);
                    }
                    if (token != JsonToken.START_ARRAY && token != JsonToken.END_ARRAY) {
                        int line = linesAbove + parser.currentTokenLocation().getLineNr();
                        reading.row(JSON.readTree(parser), line);
                    }
                }
            } catch (JsonProcessingException e) {
                if (!fenced || !parser.getParsingContext().inRoot()) {
                    reading.brokenOff(linesAbove + parser.currentLocation().getLineNr());
                }
            }
        }
    }
}
