package ghostlight.i18n;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Message;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MessagesTest {
    private static final Path BUNDLES = Path.of("src/main/resources/ghostlight/i18n");
    private static final Pattern ARGUMENT = Pattern.compile("\\{(\\d+)");

    @Test
    void everyKeyInTheSourceIsDefinedAndEveryDefinedKeyIsUsed() throws IOException {
        Set<String> defined = new TreeSet<>();
        for (String bundle : bundles()) {
            defined.addAll(load(bundle).stringPropertyNames());
        }
        Pattern key = Pattern.compile("\"((?:" + String.join("|", bundles())
                + ")\\.(?!(?:json|jsonl|md|css|lock|log|png|svg|onnx|properties|txt|tsv)\")[a-z][\\w.]*\\w)\"");
        Set<String> used = new TreeSet<>();
        try (Stream<Path> sources = Files.walk(Path.of("src/main/java"))) {
            for (Path source : sources.filter(Files::isRegularFile).toList()) {
                key.matcher(Files.readString(source)).results().forEach(match -> used.add(match.group(1)));
            }
        }
        assertThat(used.stream().filter(name -> !defined.contains(name)))
                .as("missing keys")
                .isEmpty();
        assertThat(defined.stream().filter(name -> !used.contains(name)))
                .as("unused keys")
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void chineseHasTheSameKeysAndArguments(String bundle) throws IOException {
        Properties english = load(bundle);
        Properties chinese = load(bundle + "_zh");
        assertThat(chinese.stringPropertyNames()).hasSameElementsAs(english.stringPropertyNames());
        for (String key : english.stringPropertyNames()) {
            assertThat(key).startsWith(bundle + ".");
            assertThat(arguments(chinese.getProperty(key))).as(key).isEqualTo(arguments(english.getProperty(key)));
            assertThat(english.getProperty(key) + chinese.getProperty(key))
                    .as("%s: MessageFormat swallows a straight apostrophe", key)
                    .doesNotContain("'");
        }
    }

    @Test
    void aMemorysBracesStayText() {
        assertThat(Messages.text(Message.of("store.cannotEncode", "{1} it's", "GBK"), Locale.ENGLISH))
                .startsWith("{1} it's: ");
    }

    @Test
    void aDatabaseIsNotWrittenToNoFiles() {
        assertThat(Messages.text(Message.of("ui.apply.title", 2, 0), Locale.SIMPLIFIED_CHINESE))
                .doesNotContain("0");
    }

    static List<String> bundles() throws IOException {
        try (Stream<Path> files = Files.list(BUNDLES)) {
            return files.map(file -> file.getFileName().toString().replace(".properties", ""))
                    .filter(name -> !name.endsWith("_zh"))
                    .toList();
        }
    }

    private static Set<String> arguments(String pattern) {
        return ARGUMENT.matcher(pattern).results().map(match -> match.group(1)).collect(Collectors.toSet());
    }

    private static Properties load(String bundle) throws IOException {
        Properties properties = new Properties();
        try (BufferedReader reader = Files.newBufferedReader(BUNDLES.resolve(bundle + ".properties"))) {
            properties.load(reader);
        }
        return properties;
    }
}
