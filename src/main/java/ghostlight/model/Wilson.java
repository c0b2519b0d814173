package ghostlight.model;

/** Wilson's 95% interval for a share, which holds for small samples too. */
public record Wilson(double low, double high) {
    private static final double Z = 1.959964;

    /** {@code size} is that of the sample, and above 0. */
    public static Wilson around(double share, double size) {
        double centre = (share + Z * Z / (2 * size)) / (1 + Z * Z / size);
        double reach = Z * Math.sqrt(share * (1 - share) / size + Z * Z / (4 * size * size)) / (1 + Z * Z / size);
        return new Wilson(Math.max(0, centre - reach), Math.min(1, centre + reach));
    }
}
