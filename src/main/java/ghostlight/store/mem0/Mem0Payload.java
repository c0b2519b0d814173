package ghostlight.store.mem0;

import com.fasterxml.jackson.databind.node.ObjectNode;
import ghostlight.model.Context;
import ghostlight.model.Dated;
import ghostlight.model.Declared;
import ghostlight.model.Form;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Place;
import ghostlight.model.Standing;
import ghostlight.store.database.JsonCells;
import ghostlight.store.database.RowTimes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.jspecify.annotations.Nullable;

/** The JSON that is a Mem0 memory, in either SDK's spelling. A change gives a new one, which keeps unknown keys. */
public final class Mem0Payload {
    private static final String TEXT = "data";
    private static final String EXPIRY = "expiration_date";

    public enum Sdk {
        PYTHON("created_at", "updated_at", "text_lemmatized", "uuuu-MM-dd'T'HH:mm:ss.SSSSSSxxx"),
        TYPESCRIPT("createdAt", "updatedAt", "textLemmatized", "uuuu-MM-dd'T'HH:mm:ss.SSSX");

        private final String created;
        private final String updated;
        private final String keywords;
        private final DateTimeFormatter times;

        Sdk(String created, String updated, String keywords, String times) {
            this.created = created;
            this.updated = updated;
            this.keywords = keywords;
            this.times = DateTimeFormatter.ofPattern(times, Locale.ROOT).withZone(ZoneOffset.UTC);
        }

        public String spell(Instant time) {
            return times.format(time);
        }
    }

    private final ObjectNode json;

    private Mem0Payload(ObjectNode json) {
        this.json = json;
    }

    /** Empty if it holds no text. */
    public static Optional<Mem0Payload> of(ObjectNode json) {
        return json.path(TEXT).isTextual() && !json.path(TEXT).asText().isBlank()
                ? Optional.of(new Mem0Payload(json))
                : Optional.empty();
    }

    public static Optional<Mem0Payload> parse(@Nullable String json) {
        return JsonCells.object(json).flatMap(Mem0Payload::of);
    }

    /** A new memory in the scope of that name. */
    public static Mem0Payload fresh(Sdk sdk, String scope, String text, Instant now) {
        if (scope.equals(Mem0History.UNKNOWN_SCOPE)) {
            throw new GhostlightException(Message.of("database.mem0.unknownScope", text));
        }
        ObjectNode json = JsonCells.newObject();
        Mem0Scope.named(scope).writeTo(json);
        return new Mem0Payload(json.put(sdk.created, sdk.spell(now))).withText(text, now);
    }

    public Sdk sdk() {
        return json.has(Sdk.TYPESCRIPT.created) ? Sdk.TYPESCRIPT : Sdk.PYTHON;
    }

    public String text() {
        return json.path(TEXT).asText();
    }

    /** Whether the SDKs hide it from searches. */
    public boolean isExpired() {
        return expiry().filter(day -> day.isBefore(LocalDate.now(ZoneOffset.UTC)))
                .isPresent();
    }

    /** An expiry that had already passed when it was set is a retirement; any other merely ran out. */
    public Memory memory(String id, Place place) {
        Dated time = RowTimes.dated(json.path(sdk().updated).asText(created()));
        boolean retired = time != null
                && expiry().filter(day -> day.isBefore(time.date())).isPresent();
        return new Memory(
                id,
                text(),
                Mem0Scope.of(json).name(),
                Form.RECORD,
                isExpired() ? Standing.RETIRED : Standing.STORED,
                place,
                Context.NONE,
                time,
                retired && isExpired() ? Mem0History.RETIRED_BY_HOST : Declared.NOTHING);
    }

    public Mem0Payload withText(String text, Instant now) {
        return new Mem0Payload(json.deepCopy()
                .put(TEXT, text)
                .put("hash", md5(text))
                .put(sdk().keywords, sdk() == Sdk.PYTHON ? text : stems(text))
                .put(sdk().updated, sdk().spell(now)));
    }

    /** Without its expiry. */
    public Mem0Payload revived() {
        return new Mem0Payload(json.deepCopy().without(EXPIRY));
    }

    /** Takes back the keys that differ between two versions, and keeps the others; empty if the text has changed again. */
    public Optional<Mem0Payload> reverted(Mem0Payload before, Mem0Payload after) {
        if (!text().equals(after.text()) || !expiry().equals(after.expiry())) {
            return Optional.empty();
        }
        ObjectNode reverted = json.deepCopy();
        Stream.of(before.json, after.json)
                .flatMap(version -> version.propertyStream().map(Map.Entry::getKey))
                .filter(key -> !before.json.path(key).equals(after.json.path(key)))
                .forEach(key -> {
                    if (before.json.has(key)) {
                        reverted.set(key, before.json.get(key));
                    } else {
                        reverted.remove(key);
                    }
                });
        return Optional.of(new Mem0Payload(reverted));
    }

    public String toJson() {
        return json.toString();
    }

    @Nullable
    String created() {
        return json.path(sdk().created).asText(null);
    }

    private Optional<LocalDate> expiry() {
        return RowTimes.read(json.path(EXPIRY).asText(null)).map(time -> LocalDate.ofInstant(time, ZoneOffset.UTC));
    }

    private static String md5(String text) {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("MD5").digest(text.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java runtime has MD5", e);
        }
    }

    /** The SDK's stemmer depends on what is installed beside it. These only re-rank what the vector finds. */
    private static String stems(String text) {
        StringJoiner stems = new StringJoiner(" ");
        try (Analyzer english = new EnglishAnalyzer();
                TokenStream words = english.tokenStream("", text)) {
            CharTermAttribute word = words.addAttribute(CharTermAttribute.class);
            words.reset();
            while (words.incrementToken()) {
                stems.add(word.toString());
            }
            return stems.toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
