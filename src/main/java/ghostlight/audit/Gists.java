package ghostlight.audit;

import ghostlight.language.Memo;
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

/** Works out the gists of memories, and remembers the words of each text. */
final class Gists {
    private static final Set<String> FILLER = WordLists.entries(Gist.class, "filler.txt");
    private static final String CHINESE_FILLER = "的了呢吧啊";
    private static final String TELLING_SIGNS = "+#<>=$%€£¥";
    private static final int WORDS_THAT_STAND_ALONE = 8;

    private record Words(String joined, boolean standAlone) {}

    private final Memo<Words> words = new Memo<>(Gists::wordsOf);

    void makeRoomFor(int memories) {
        words.makeRoomFor(memories);
    }

    Gist of(Memory memory) {
        return of(memory, memory.text());
    }

    /** If the memory had this text. */
    Gist of(Memory memory, String text) {
        Words said = words.of(text);
        String subject = said.standAlone && memory.form() != Form.TABLE_ROW ? "" : String.join("/", subjectOf(memory));
        String condition = memory.declared().condition();
        return new Gist(memory.scope(), condition == null ? subject : subject + condition, said.joined);
    }

    private static Words wordsOf(String text) {
        boolean chinese = Scripts.hasHan(text);
        List<String> words = chinese
                ? chineseWords(text)
                : Terms.all(text).stream()
                        .filter(term -> !FILLER.contains(term.word()))
                        .map(Gists::formOf)
                        .toList();
        return new Words(
                String.join(chinese ? "" : " ", words) + signsOf(text),
                words.size() >= (chinese ? 2 : 1) * WORDS_THAT_STAND_ALONE);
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
