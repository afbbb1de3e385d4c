export const percentile = (values, percent) => [...values].sort((a, b) => a - b)[Math.floor(((values.length - 1) * percent) / 100)];
export const median = (values) => percentile(values, 50);
export const geometricMean = (values) => Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** More digits than three would be noise. */
export const rounded = (value) => Number(value.toPrecision(3));
