flowers-pass-ahead-offer = No offers to me this turn
flowers-pass-ahead-spill = I’ll skip these seeds
