package ghostlight.slots.notes.reading;

import ghostlight.language.Scripts;
import ghostlight.model.Span;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds proper names and identifiers by how they are written: with a capital in mid-sentence, as code, or in Latin letters amid Chinese. */
final class Names {
    private static final Pattern IN_ENGLISH = Pattern.compile(
            "(?<=[\\p{Ll},] |: {1,3}|[|] )(?:Dr |Mrs? |St )?\\p{Lu}\\p{Ll}\\p{L}+(?: \\p{Lu}\\p{Ll}+)?(?![\\w-])|(?<=`)[\\w./-]{2,40}(?=`)");
    private static final Pattern IN_CHINESE = Pattern.compile("(?<![\\w./-])\\p{Alpha}[\\w./-]{1,40}\\w");

    private Names() {}

    static List<Quantity> in(Wording wording) {
        return (Scripts.hasHan(wording.text()) ? IN_CHINESE : IN_ENGLISH)
                .matcher(wording.undated())
                .results()
                .map(match -> new Span(match.start(), match.end()))
                .filter(span -> wording.quantities().stream()
                        .noneMatch(other -> other.span().overlaps(span)))
                .map(span -> new Quantity(
                        span,
                        span.of(wording.text()),
                        Quantity.Kind.NAME,
                        Set.of(),
                        wording.folded().startsWith("from ", span.start() - "from ".length())))
                .toList();
    }
}
