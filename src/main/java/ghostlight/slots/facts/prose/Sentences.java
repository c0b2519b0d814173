package ghostlight.slots.facts.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Splits a memory into sentences. */
public final class Sentences {
    /** Text without full stops is cut, so that work on one sentence stays bounded. */
    private static final int MAX_TOKENS = 160;

    /** A memory that runs on past this is a pasted document, and the rest of it is not read. */
    private static final int MAX_CHARACTERS = 20_000;

    private static final Set<String> ENDS = Set.of(".", "!", "?", "。");
    private static final Set<String> ABBREVIATIONS =
            Set.of("dr", "mr", "mrs", "ms", "prof", "st", "vs", "mt", "approx");

    private Sentences() {}

    public static List<Sentence> of(String text) {
        List<Token> tokens = Tokenizer.split(text.substring(0, Math.min(text.length(), MAX_CHARACTERS)));
        List<Sentence> sentences = new ArrayList<>();
        List<Token> open = new ArrayList<>();
        Sentence previous = null;
        for (int at = 0; at < tokens.size(); at++) {
            Token token = tokens.get(at);
            if (!token.word().equals("\n")) {
                open.add(token);
            }
            if (!open.isEmpty() && (at == tokens.size() - 1 || open.size() == MAX_TOKENS || ends(tokens, at))) {
                previous = new Sentence(text, open, previous);
                sentences.add(previous);
                open.clear();
            }
        }
        return sentences;
    }

    private static boolean ends(List<Token> tokens, int at) {
        Token token = tokens.get(at);
        Token next = tokens.get(at + 1);
        if (token.word().equals("\n")) {
            // A lone line break before a plain English word only wraps a paragraph.
            return next.kind() != Token.Kind.WORD || (next.capital() && next.start() > token.end());
        }
        if (!token.word().equals(".") || at == 0) {
            return ENDS.contains(token.word());
        }
        Token before = tokens.get(at - 1);
        boolean initial = before.kind() == Token.Kind.WORD && before.word().length() == 1 && before.capital();
        boolean insideWord = next.start() == token.end() && next.kind() != Token.Kind.MARK;
        return !initial && !insideWord && !ABBREVIATIONS.contains(before.word());
    }
}
