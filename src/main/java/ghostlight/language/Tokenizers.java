package ghostlight.language;

import ghostlight.model.Span;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.cn.smart.HMMChineseTokenizer;
import org.apache.lucene.analysis.standard.StandardTokenizer;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;

/** Lucene's word boundaries. The Chinese dictionary is slow to load, so it waits for the first Chinese text. */
final class Tokenizers {
    /** The dictionary's search is quadratic, so an endless run of characters is cut into pieces. */
    private static final int LONGEST_RUN = 64;

    private static final ThreadLocal<Tokenizer> STANDARD = ThreadLocal.withInitial(StandardTokenizer::new);
    private static final ThreadLocal<Tokenizer> CHINESE = ThreadLocal.withInitial(HMMChineseTokenizer::new);

    private Tokenizers() {}

    /** Words of spaced writing, and each unbroken run of Chinese characters whole. */
    static List<Span> wordsAndRuns(String text) {
        List<Span> spans = new ArrayList<>();
        for (Span token : tokens(STANDARD.get(), text, 0)) {
            Span last = spans.isEmpty() ? null : spans.get(spans.size() - 1);
            if (last != null
                    && last.end() == token.start()
                    && last.length() < LONGEST_RUN
                    && Scripts.isHan(text.charAt(last.start()))
                    && Scripts.isHan(text.charAt(token.start()))) {
                spans.set(spans.size() - 1, new Span(last.start(), token.end()));
            } else if (token.length() > 1
                    ? !Character.isSurrogate(text.charAt(token.start())) && hasLetterOrDigit(token.of(text))
                    : Character.isLetterOrDigit(text.charAt(token.start()))) {
                spans.add(token);
            }
        }
        return spans;
    }

    static List<Span> chineseWords(String text, Span run) {
        return run.length() == 1 ? List.of(run) : tokens(CHINESE.get(), run.of(text), run.start());
    }

    private static boolean hasLetterOrDigit(String token) {
        return Character.isLetterOrDigit(token.charAt(0)) || token.chars().anyMatch(Character::isLetterOrDigit);
    }

    private static List<Span> tokens(Tokenizer tokenizer, String text, int shift) {
        List<Span> spans = new ArrayList<>();
        OffsetAttribute offsets = tokenizer.addAttribute(OffsetAttribute.class);
        try (tokenizer) {
            tokenizer.setReader(new StringReader(text));
            tokenizer.reset();
            while (tokenizer.incrementToken()) {
                spans.add(new Span(shift + offsets.startOffset(), shift + offsets.endOffset()));
            }
            tokenizer.end();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return spans;
    }
}
