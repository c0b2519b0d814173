package ghostlight.language;

/**
 * The weights of a BM25 search over some documents.
 *
 * @param lengthWeight from 0 to 1, how much a long document is held back
 */
public record Bm25(int documents, double meanLength, double lengthWeight) {
    private static final double SATURATION = 1.2;

    /** Of a word that this many documents hold. */
    public double rarity(int holders) {
        return Math.log(1 + (documents - holders + 0.5) / (holders + 0.5));
    }

    /** Of a word that a document of this length holds {@code count} times. */
    public double strength(int count, int length) {
        return count / (count + SATURATION * (1 - lengthWeight + lengthWeight * length / meanLength));
    }
}
