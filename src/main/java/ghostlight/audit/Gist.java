package ghostlight.audit;

import ghostlight.language.Scripts;
import ghostlight.language.Term;
import ghostlight.language.Terms;
import ghostlight.language.WordLists;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a memory says, apart from spelling and filler. Memories with equal gists state the same fact.
 *
 * @param subject the heading or table above it, where its words mean little without one
 */
record Gist(String scope, String subject, String words) {
    private static final Set<String> FILLER = WordLists.entries(Gist.class, "filler.txt");
    private static final String CHINESE_FILLER = "的了呢吧啊";
    private static final String TELLING_SIGNS = "+#<>=$%€£¥";
    private static final int WORDS_THAT_STAND_ALONE = 8;

    static Gist of(Memory memory) {
        return of(memory, memory.text());
    }

    static Gist of(Memory memory, String text) {
        boolean chinese = Scripts.hasHan(text);
        List<String> words = chinese
                ? chineseWords(text)
                : Terms.all(text).stream()
                        .filter(term -> !FILLER.contains(term.word()))
                        .map(Gist::formOf)
                        .toList();
        boolean standsAlone =
                memory.form() != Form.TABLE_ROW && words.size() >= (chinese ? 2 : 1) * WORDS_THAT_STAND_ALONE;
        String subject = standsAlone ? "" : String.join("/", subjectOf(memory));
        return new Gist(
                memory.scope(),
                subject + Objects.toString(memory.declared().condition(), ""),
                String.join(chinese ? "" : " ", words) + signsOf(text));
    }

    /** Whether the memory states something, rather than naming or laying out what does. */
    static boolean isStatement(Memory memory) {
        return switch (memory.form()) {
            case RECORD, ITEM, PARAGRAPH, TABLE_ROW ->
                !endsInColon(memory.text()) && memory.text().codePoints().anyMatch(Character::isLetter);
            case HEADING, FIELD, INDEX_LINE, CODE -> false;
        };
    }

    private static boolean endsInColon(String text) {
        int last = text.length() - 1;
        while (last >= 0 && "*_ ".indexOf(text.charAt(last)) >= 0) {
            last--;
        }
        return last >= 0 && ":：".indexOf(text.charAt(last)) >= 0;
    }

    private static List<String> subjectOf(Memory memory) {
        List<String> subject = new ArrayList<>(memory.context().trail());
        subject.addAll(memory.context().columns());
        subject.add(Objects.toString(memory.declared().slot(), ""));
        return subject;
    }

    /** "is" and "was" share a stem, yet say different things. */
    private static String formOf(Term term) {
        return term.stop() ? term.word() : term.stem();
    }

    private static List<String> chineseWords(String text) {
        return Scripts.fold(text)
                .replace("用户", "")
                .codePoints()
                .filter(point ->
                        (Character.isLetterOrDigit(point) || point == '.') && CHINESE_FILLER.indexOf(point) < 0)
                .mapToObj(Character::toString)
                .toList();
    }

    private static String signsOf(String text) {
        return text.codePoints()
                .filter(point ->
                        TELLING_SIGNS.indexOf(point) >= 0 || Character.getType(point) == Character.OTHER_SYMBOL)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }
}
