package ghostlight.store.markdown;

import ghostlight.model.Form;
import ghostlight.model.Span;
import ghostlight.text.Lines;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Small readings of inline Markdown. */
final class Markup {
    private static final int MAX_LABEL = 80;
    private static final int MAX_TRAIL_STEP = 200;
    private static final Pattern LINK = Pattern.compile("\\[([^\\[\\]]{0,300}+)]\\(([^()]{1,300}+)\\)");
    private static final Pattern WIKI_LINK =
            Pattern.compile("\\[\\[(\\p{L}[\\p{L}\\d ._-]{0,100}+)(?:[|#][^\\]]{0,100}+)?]]");
    private static final Pattern EMPHASIS =
            Pattern.compile("\\*{2,3}|`|~~|(?<![\\w*])\\*(?=\\S)|(?<=\\S)\\*(?![\\w*])");
    private static final Pattern UNDERSCORED = Pattern.compile("(?<!\\w)(__?)([^_]++)\\1(?!\\w)");
    private static final Pattern CELL_BORDER = Pattern.compile("(?<!\\\\)\\|");
    private static final Pattern CLOSING_HASHES = Pattern.compile("(?<=\\s)#++$");
    private static final Pattern SENTENCE_MARK = Pattern.compile("\n|: |：|:\\*|[.。!！]$");

    private Markup() {}

    /** The words of a short text without emphasis or link targets. */
    static String plain(String text) {
        boolean tooLong = text.codePointCount(0, text.length()) > MAX_TRAIL_STEP;
        String start = tooLong ? text.substring(0, text.offsetByCodePoints(0, MAX_TRAIL_STEP)) : text;
        String words = EMPHASIS.matcher(LINK.matcher(start).replaceAll("$1")).replaceAll("");
        return UNDERSCORED.matcher(words).replaceAll("$2").strip();
    }

    /** A short line that introduces what follows: it ends in a colon, or is bold throughout. */
    static boolean isLabel(String line) {
        boolean bold = line.startsWith("**") && line.indexOf("**", 2) == line.length() - 2;
        return line.length() <= MAX_LABEL
                && (bold || Stream.of(":", "：", ":**", "：**").anyMatch(line::endsWith));
    }

    /** The step that a memory adds to the trail of those under it. */
    static String label(String text, Form form) {
        return plain(form == Form.PARAGRAPH ? lastLine(text) : firstLine(text))
                .replaceFirst("[:：]$", "")
                .strip();
    }

    /** Each {@code [[link]]}, with its target as the first group. */
    static Stream<MatchResult> wikiLinks(String text) {
        return WIKI_LINK.matcher(text).results();
    }

    static boolean readsAsTitle(String text) {
        return text.length() <= MAX_LABEL && !SENTENCE_MARK.matcher(text).find();
    }

    private static String firstLine(String text) {
        int end = text.indexOf('\n');
        return end < 0 ? text : text.substring(0, end);
    }

    static String lastLine(String text) {
        return text.substring(text.lastIndexOf('\n') + 1).strip();
    }

    /** The span of a {@code #} heading without its marks. */
    static Span headingWords(Lines lines, Span heading) {
        int start = heading.start();
        while (start < heading.end() && lines.text().charAt(start) == '#') {
            start++;
        }
        while (start < heading.end() && lines.text().charAt(start) == '\u00A0') {
            start++;
        }
        Matcher closing = CLOSING_HASHES.matcher(lines.text().substring(start, heading.end()));
        return lines.trim(start, closing.find() ? start + closing.start() : heading.end());
    }

    static List<String> cells(String row) {
        List<String> cells = Arrays.asList(CELL_BORDER.split(row, -1));
        int from = row.startsWith("|") ? 1 : 0;
        int to = cells.size() > from + 1 && cells.get(cells.size() - 1).isEmpty() ? cells.size() - 1 : cells.size();
        return cells.subList(from, to).stream().map(String::strip).toList();
    }

    static String escapeBorders(String text) {
        return CELL_BORDER.matcher(text).replaceAll("\\\\|");
    }

    /** The Markdown files of the same store that the text links to. */
    static List<String> linkedFiles(String text) {
        return LINK.matcher(text)
                .results()
                .map(link -> fileOf(link.group(2)))
                .filter(file -> Layout.isMarkdown(file)
                        && !file.contains(":")
                        && !file.startsWith("/")
                        && !file.startsWith("../"))
                .distinct()
                .toList();
    }

    private static String fileOf(String target) {
        String file =
                target.strip().replaceAll("^<|>$", "").replaceFirst("^\\./", "").replaceFirst("(?s)(?:#| \").*", "");
        try {
            return URLDecoder.decode(file.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            return file;
        }
    }
}
