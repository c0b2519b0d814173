package ghostlight.store.graphiti;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** An entity's summary. Graphiti appends each fact to it as a line, and has a model reword it once it is long. */
record Summary(String text) {
    private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.!?])\\s++(?=\\p{Lu})|(?<=[。！？])");
    private static final Pattern FINAL_STOP = Pattern.compile("[.。]$");

    List<String> sentences() {
        return text.lines()
                .flatMap(SENTENCE_END::splitAsStream)
                .map(String::strip)
                .filter(sentence -> !sentence.isEmpty())
                .toList();
    }

    /** Whether these words are a whole line or sentence of it. */
    boolean says(String words) {
        return text.contains(bare(words)) && place(words).matcher(text).find();
    }

    /** With other words, or none, wherever these are a whole line or sentence. */
    Summary replace(String words, String others) {
        Matcher found = place(words).matcher(text);
        if (!found.find()) {
            return this;
        }
        // In running text the new words keep the full stop, or they would run into the next sentence.
        String changed = found.replaceAll(match -> Matcher.quoteReplacement(
                others.isEmpty() || !bare(others).equals(others) ? others : others + match.group(1)));
        return new Summary(
                others.isEmpty()
                        ? changed.lines()
                                .map(line -> line.strip().replaceAll(" {2,}", " "))
                                .filter(line -> !line.isEmpty())
                                .collect(Collectors.joining("\n"))
                        : changed);
    }

    /** Takes back the change from {@code before} to {@code after} in a summary that the agent has since added to. */
    Summary reverted(Summary before, Summary after) {
        Summary result = this;
        for (String sentence : after.sentences()) {
            result = before.says(sentence) ? result : result.replace(sentence, "");
        }
        for (String sentence : before.sentences()) {
            result = after.says(sentence) || result.says(sentence)
                    ? result
                    : new Summary((result.text + "\n" + sentence).strip());
        }
        return result;
    }

    /** Whether the name stands in the text as a word. Chinese has no spaces, so there any place counts. */
    static boolean names(String text, String name) {
        String letter = "[\\p{L}\\p{N}&&[^\\p{IsHan}]]";
        return !name.isBlank()
                && Pattern.compile("(?iu)(?<!" + letter + ")" + Pattern.quote(name) + "(?!" + letter + ")")
                        .matcher(text)
                        .find();
    }

    private static Pattern place(String words) {
        return Pattern.compile(
                "(?m)(?:^|(?<=[.!?] )|(?<=[。！？]))" + Pattern.quote(bare(words)) + "(\\.(?=\\s|$)|。|(?<=[!?！？])|$)");
    }

    private static String bare(String words) {
        return FINAL_STOP.matcher(words.strip()).replaceFirst("");
    }
}
