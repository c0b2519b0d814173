package ghostlight.lab;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import ghostlight.language.Scripts;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names, attributes and sentence templates that suites are generated from. */
public record Phrasing(
        List<String> names, List<Attribute> attributes, Map<String, List<String>> templates, List<String> cargo) {
    private static final Pattern BLANK = Pattern.compile("\\{(\\w+)}");

    /** Something about a person that has one value at a time. */
    public record Attribute(
            String noun, @JsonProperty("do") String verb, String does, String did, String which, List<String> values) {
        /** The words that a template about this attribute of that person may use. */
        Map<String, String> of(String name, String value) {
            return new HashMap<>(Map.of(
                    "name", name, "noun", noun, "do", verb, "does", does, "did", did, "which", which, "value", value));
        }
    }

    /** Chinese for Chinese, else English. */
    public static Phrasing of(Locale language) {
        return read(Recipe.languageFor(language) + ".yaml");
    }

    static Phrasing read(String resource) {
        try (InputStream in = Objects.requireNonNull(Phrasing.class.getResourceAsStream(resource), resource)) {
            return new YAMLMapper().readValue(in, Phrasing.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Locale locale() {
        return Scripts.hasHan(names.get(0)) ? Locale.SIMPLIFIED_CHINESE : Locale.ENGLISH;
    }

    String say(String key) {
        return say(key, Map.of());
    }

    String say(String key, String value) {
        return say(key, Map.of("value", value));
    }

    String say(String key, Map<String, String> words) {
        return filled(templatesOf(key).get(0), words);
    }

    /** By any one of the key's templates. */
    String vary(String key, Map<String, String> words, Draw draw) {
        String text = filled(draw.one(templatesOf(key)), words);
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** The end of a prompt that wants a free-form answer. */
    String asking(String question) {
        return say("question", Map.of("question", question)) + " " + say("briefly");
    }

    private List<String> templatesOf(String key) {
        return Objects.requireNonNull(templates.get(key), key);
    }

    private static String filled(String template, Map<String, String> words) {
        return BLANK.matcher(template)
                .replaceAll(blank ->
                        Matcher.quoteReplacement(Objects.requireNonNull(words.get(blank.group(1)), blank.group())));
    }
}
