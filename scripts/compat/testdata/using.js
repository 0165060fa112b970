using file = null; // fault: newer than ES2023
