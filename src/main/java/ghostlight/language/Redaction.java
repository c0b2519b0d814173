package ghostlight.language;

import ghostlight.model.Claim;
import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Slot;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Secrets that a label gave away, so that they can be masked where they are quoted without it. */
public record Redaction(List<String> secrets) {
    public static final Redaction NONE = new Redaction(List.of());

    /** A shorter one would be found in ordinary words. */
    private static final int SHORTEST = 4;

    private static final Pattern MASKED = Pattern.compile("•++");

    /** Longest first, since one may hold another. */
    public Redaction {
        secrets = secrets.stream()
                .filter(secret -> secret.length() >= SHORTEST)
                .distinct()
                .sorted(Comparator.comparing(String::length).reversed())
                .toList();
    }

    /** Its values, if its name marks them as secret. */
    public static Redaction of(Slot slot) {
        return ofValues(slot.name(), slot.claims());
    }

    public static Redaction of(Link link) {
        return ofValues(link.older().slot().name(), List.of(link.older(), link.newer()));
    }

    public static Redaction of(Memory memory) {
        return new Redaction(hidden(memory.text(), Masking.of(memory)).toList());
    }

    public static Redaction ofAll(Stream<Redaction> parts) {
        return new Redaction(parts.flatMap(part -> part.secrets.stream()).toList());
    }

    public String apply(String text) {
        String masked = text;
        for (String secret : secrets) {
            masked = masked.replace(secret, "•".repeat(secret.length()));
        }
        return masked;
    }

    public Message apply(Message message) {
        return secrets.isEmpty()
                ? message
                : new Message(
                        message.key(),
                        message.arguments().stream().map(this::applyToArgument).toList());
    }

    private static Redaction ofValues(String name, List<Claim> claims) {
        return new Redaction(claims.stream()
                .flatMap(claim -> Stream.of(claim.value(), claim.formerValue()))
                .filter(Objects::nonNull)
                .distinct()
                .flatMap(value -> hidden(value, Masking.labelled(name, value)))
                .toList());
    }

    private Object applyToArgument(Object argument) {
        if (argument instanceof Message nested) {
            return apply(nested);
        }
        return argument instanceof String words ? apply(words) : argument;
    }

    private static Stream<String> hidden(String text, String masked) {
        return masked.equals(text)
                ? Stream.empty()
                : MASKED.matcher(masked).results().map(run -> text.substring(run.start(), run.end()));
    }
}
