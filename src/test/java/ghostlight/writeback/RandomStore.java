package ghostlight.writeback;

import ghostlight.model.Edit;
import ghostlight.model.Memory;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Stores of one file, as varied in their bytes as people's are. */
final class RandomStore {
    enum Layout {
        MARKDOWN(".md"),
        JSON_LINES(".jsonl"),
        JSON_ARRAY(".json"),
        ONE_LINE_JSON(".json"),
        CSV(".csv");

        final String extension;

        Layout(String extension) {
            this.extension = extension;
        }
    }

    enum Encoding {
        UTF_8("UTF-8", false),
        UTF_8_BOM("UTF-8", true),
        UTF_16LE("UTF-16LE", true),
        UTF_16BE("UTF-16BE", true),
        GBK("GBK", false);

        final String charset;
        final boolean bom;

        Encoding(String charset, boolean bom) {
            this.charset = charset;
            this.bom = bom;
        }
    }

    enum LineEnds {
        LF,
        CRLF,
        MIXED
    }

    private static final List<String> FACTS =
            List.of("Has a cat", "Likes tea, not coffee", "住在苏州", "每天骑车上班", "Uses {braces} a lot", "端口是 8080");

    private RandomStore() {}

    static byte[] bytes(Layout layout, Encoding encoding, LineEnds ends, Random random) {
        List<String> facts = new ArrayList<>(List.of("喜欢喝绿茶"));
        for (int count = random.nextInt(7); count > 0; count--) {
            facts.add(fact(random));
        }
        Collections.shuffle(facts, random);
        String text = lay(layout, facts, random).stripTrailing() + (random.nextBoolean() ? "\n" : "");
        String ended = Pattern.compile("\n")
                .matcher(text)
                .replaceAll(end ->
                        ends == LineEnds.CRLF || (ends == LineEnds.MIXED && random.nextBoolean()) ? "\r\n" : "\n");
        return ((encoding.bom ? "\uFEFF" : "") + ended).getBytes(Charset.forName(encoding.charset));
    }

    /** At least one. */
    static Edit[] edits(List<Memory> memories, Random random) {
        int sure = random.nextInt(memories.size());
        return IntStream.range(0, memories.size())
                .filter(index -> index == sure || random.nextBoolean())
                .mapToObj(memories::get)
                .map(memory -> random.nextBoolean()
                        ? Edit.retire(memory, null)
                        : Edit.rewrite(memory, "Now " + fact(random) + " " + random.nextInt(1_000)))
                .toArray(Edit[]::new);
    }

    /** Some come up twice. */
    private static String fact(Random random) {
        return FACTS.get(random.nextInt(FACTS.size())) + (random.nextInt(4) == 0 ? "" : " " + random.nextInt(100));
    }

    private static String lay(Layout layout, List<String> facts, Random random) {
        Stream<String> records = IntStream.range(0, facts.size())
                .mapToObj(index -> "{\"id\":\"m" + index + "\",\"text\":\"" + facts.get(index) + "\",\"extra\":[1]}");
        return switch (layout) {
            case MARKDOWN -> markdown(facts, random);
            case JSON_LINES -> records.collect(Collectors.joining("\n"));
            case JSON_ARRAY ->
                records.map(record -> record.replace("\",\"", "\",\n   \""))
                        .collect(Collectors.joining(",\n  ", "[\n  ", "\n]"));
            case ONE_LINE_JSON -> records.collect(Collectors.joining(",", "[", "]"));
            case CSV ->
                facts.stream().map(fact -> "\"" + fact + "\",x").collect(Collectors.joining("\n", "text,extra\n", ""));
        };
    }

    private static String markdown(List<String> facts, Random random) {
        List<String> shapes = List.of(
                "- %s\n", "- %s\n", "- %s <!-- importance: 3 -->\n", "  - %s\n", "\n%s\n\n", "\n## %s\n\n", "1. %s\n");
        return facts.stream()
                .map(fact -> shapes.get(random.nextInt(shapes.size())).replace("%s", fact))
                .collect(Collectors.joining());
    }
}
