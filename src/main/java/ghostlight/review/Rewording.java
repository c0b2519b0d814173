package ghostlight.review;

import ghostlight.language.Masking;
import ghostlight.language.Secrets;
import ghostlight.language.Term;
import ghostlight.language.Terms;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Span;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Makes a reader's new wording fit to be stored. The reader never saw the memory's secrets, and must not write their masks. */
final class Rewording {
    private static final Pattern NUMBER = Pattern.compile("^\\d{6} ?\\| *+");
    private static final Pattern LIST_OR_HEADING_MARK = Pattern.compile("^(?:[-*+]|#{1,6}) ++");
    private static final Pattern CONTINUATION = Pattern.compile("\\R(?: {6}\\|)?");
    private static final Pattern MASK = Pattern.compile("•{2,}+");
    // Readers also put their own signs for a mask, which would overwrite the secret just the same.
    private static final Pattern STAND_IN =
            Pattern.compile("(?i)[*●·x]{5}|(?<![*\\w])\\*{3,4}(?![*\\w])|[\\[<(](?:redacted|masked|hidden|secret)");
    private static final int ROOM_TO_GROW = 600;

    private Rewording() {}

    /** Without what the packet put around the memory's text, and with any secret masked. */
    static String tidy(String given, Memory memory) {
        String text = NUMBER.matcher(given.strip()).replaceFirst("");
        String mark = Listing.markOf(memory);
        if (memory.form() == Form.FIELD) {
            text = text.startsWith(mark) ? text.substring(mark.length()) : text;
        } else if (!mark.isEmpty()
                && !LIST_OR_HEADING_MARK.matcher(memory.text()).find()) {
            text = LIST_OR_HEADING_MARK.matcher(text).replaceFirst("");
        }
        return Secrets.mask(CONTINUATION
                .matcher(text)
                .replaceAll(memory.text().contains("\n") ? "\n" : " ")
                .strip());
    }

    /** The text to store, with the memory's own secrets where the wording kept their masks; empty if there is no safe one. */
    static Optional<String> toStore(String wording, Memory memory, Span stale) {
        if (wording.isEmpty()) {
            return Optional.of("");
        }
        boolean keepsItsCells = memory.form() != Form.TABLE_ROW || bars(wording) == bars(memory.text());
        boolean fits = wording.length() <= memory.text().length() * 2 + ROOM_TO_GROW;
        return keepsItsCells && fits ? unmasked(wording, memory, stale) : Optional.empty();
    }

    private static Optional<String> unmasked(String wording, Memory memory, Span stale) {
        String shown = Masking.of(memory);
        List<MatchResult> secrets = MASK.matcher(shown).results().toList();
        List<MatchResult> masks = MASK.matcher(wording).results().toList();
        if (masks.isEmpty()) {
            // A secret may go with the stale words, but not by an oversight.
            boolean dropsOnlyStale = secrets.stream().allMatch(secret -> stale.contains(spanOf(secret)));
            boolean standIn = !secrets.isEmpty() && STAND_IN.matcher(wording).find();
            return dropsOnlyStale && !standIn ? Optional.of(wording) : Optional.empty();
        }
        if (masks.size() != secrets.size()) {
            return Optional.empty();
        }
        StringBuilder text = new StringBuilder(wording);
        for (int i = masks.size() - 1; i >= 0; i--) {
            if (!lastWordBefore(masks.get(i), wording).equals(lastWordBefore(secrets.get(i), shown))
                    || stale.overlaps(spanOf(secrets.get(i)))) {
                return Optional.empty();
            }
            text.replace(
                    masks.get(i).start(),
                    masks.get(i).end(),
                    spanOf(secrets.get(i)).of(memory.text()));
        }
        return Optional.of(text.toString());
    }

    // Shows that a mask still stands for the same secret.
    private static String lastWordBefore(MatchResult mask, String text) {
        List<Term> words = Terms.searchable(text.substring(0, mask.start()));
        return words.isEmpty() ? "" : words.get(words.size() - 1).word();
    }

    private static Span spanOf(MatchResult match) {
        return new Span(match.start(), match.end());
    }

    private static long bars(String row) {
        return row.replace("\\|", "").chars().filter(c -> c == '|').count();
    }
}
