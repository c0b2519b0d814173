package ghostlight.slots.facts.prose;

import java.util.List;

/** Gives one word for all the ways, in English and Chinese, to name a common thing. */
final class Glossary {
    private static final Phrasebook<String> BOOK = new Phrasebook<>();

    static {
        PhraseFile.read("glossary.txt").values().forEach(entries -> entries.forEach(Glossary::add));
    }

    private Glossary() {}

    private static void add(String entry) {
        List<String> ways = List.of(entry.split("="));
        String usual = ways.get(0);
        ways.stream().skip(usual.contains(" ") ? 0 : 1).forEach(way -> BOOK.add(way, usual));
    }

    /** The phrases that have a usual word, with that word. */
    static List<Phrasebook.Hit<String>> in(List<Token> tokens) {
        return BOOK.findApart(tokens);
    }
}
