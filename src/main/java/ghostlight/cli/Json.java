package ghostlight.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import ghostlight.i18n.Messages;
import ghostlight.language.Secrets;
import ghostlight.model.Message;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Streams the members of a JSON result. Messages are in English, whatever the system's language. */
public final class Json {
    private static final int FORMAT_VERSION = 1;

    @FunctionalInterface
    private interface Step {
        void run() throws IOException;
    }

    private final JsonGenerator generator;

    private Json(JsonGenerator generator) {
        this.generator = generator;
    }

    static void print(PrintWriter out, Consumer<Json> members) {
        write(() -> {
            JsonGenerator generator = new JsonFactory().createGenerator(out).useDefaultPrettyPrinter();
            generator.writeStartObject();
            generator.writeNumberField("formatVersion", FORMAT_VERSION);
            members.accept(new Json(generator));
            generator.writeEndObject();
            generator.flush();
        });
        out.println();
    }

    /** The name that a constant has on the command line: {@code OTHER_SLOT} is {@code other-slot}. */
    static String nameOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Puts a string, number, boolean or null as it is, a constant by its name, and a message as its text. */
    public void put(String name, @Nullable Object value) {
        Object plain = value instanceof Enum<?> constant
                ? nameOf(constant)
                : value instanceof Message message ? Messages.text(message, Locale.ENGLISH) : value;
        write(() -> generator.writeObjectField(name, plain));
    }

    /** Puts words from a store or a conversation, with secrets masked. */
    public void text(String name, @Nullable String words) {
        put(name, words == null ? null : Secrets.mask(words));
    }

    public void strings(String name, Collection<String> values) {
        write(() -> {
            generator.writeFieldName(name);
            generator.writeArray(values.toArray(String[]::new), 0, values.size());
        });
    }

    public void messages(String name, List<Message> messages) {
        strings(
                name,
                messages.stream()
                        .map(message -> Messages.text(message, Locale.ENGLISH))
                        .toList());
    }

    public <T> void object(String name, @Nullable T value, Consumer<T> members) {
        write(() -> generator.writeFieldName(name));
        write(value == null ? generator::writeNull : () -> object(value, members));
    }

    public <T> void objects(String name, Collection<T> values, Consumer<T> members) {
        write(() -> {
            generator.writeArrayFieldStart(name);
            for (T value : values) {
                object(value, members);
            }
            generator.writeEndArray();
        });
    }

    private <T> void object(T value, Consumer<T> members) throws IOException {
        generator.writeStartObject();
        members.accept(value);
        generator.writeEndObject();
    }

    private static void write(Step step) {
        try {
            step.run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
